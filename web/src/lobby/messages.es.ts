import type { Translation } from "../i18n/catalogue";
import type english from "./messages.en";

export default {
  lead: "Encuentra con quién jugar, o una partida que mirar.",
  quick: "Partida rápida",
  "quick.text":
    "Elige un reloj. Jugarás una partida puntuable con la próxima persona que elija el mismo. Las palabras se comprueban solas.",
  minutes: "{minutes, number} min",
  "per.scrabble": "cada uno",
  "per.dabble": "por ronda",
  waiting: "{count} en espera",
  open: "Mesas abiertas",
  "open.none": "Ahora mismo no hay mesas abiertas. Abre una, y los demás la verán aquí.",
  "open.new": "Abrir una mesa de {game}",
  watch: "Partidas para mirar",
  "watch.none": "Ahora mismo no se juega ninguna partida pública.",
  untimed: "Sin reloj",
  rated: "Puntuable",
  free: "{count} asientos libres",
  join: "Unirse",
  look: "Mirar",
  yours: "Tuya",
  seeking: "Buscando rival",
  "seeking.text": "Deja esta página abierta. La partida empieza en cuanto llegue alguien.",
  computer: "Mejor contra la máquina",
  found: "Ya tienes rival.",
  replaced: "Estás buscando partida en otra ventana.",
  ownList: "Lista «{name}» ({language, select, es {español} other {inglés}})",
  "rule.automatic": "Sin impugnaciones",
  "rule.point": "Impugnaciones: regla de {points} puntos",
  "rule.turn": "Impugnaciones: regla del turno",
  "rule.challenge": "Con impugnaciones",
} satisfies Translation<typeof english>;
