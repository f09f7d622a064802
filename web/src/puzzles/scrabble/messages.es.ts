import type { Translation } from "../../i18n/catalogue";
import type english from "./messages.en";

export default {
  daily: "Reto del día",
  missed: "Jugadas no vistas",
  "missed.count": "No vistas ({count})",
  kinds: "Retos",
  making: "Preparando el reto…",
  "task.daily": "Aquí hay una jugada claramente mejor que las demás. ¿La encuentras?",
  "task.missed":
    "En tu partida {kind, select, skip {pasaste el turno} swap {cambiaste {tiles}} other {elegiste {move}}}. Busca algo mejor.",
  everyday: "Bastan palabras corrientes.",
  rare: "Hace falta una palabra rara.",
  standing: "Llevas {own} contra {other}. En la bolsa quedan {bag}.",
  "clue.score": "Suma {score}.",
  "clue.tiles": "Usa {tiles}.",
  "clue.rack": "Usa las {tiles, plural, =7 {siete} other {#}} fichas.",
  "clue.start": "Empieza en {square} y va en {down, select, true {vertical} other {horizontal}}.",
  clues: "Pistas",
  miss: "{move} vale, pero hay algo mejor.",
  show: "Ver la respuesta",
  "show.title": "¿Ver la respuesta?",
  "show.text": "El día de hoy no contará para tu racha.",
  solved: "¡Resuelto!",
  shown: "La respuesta",
  "shown.again": "Este volverá a salir.",
  tries: "Intentos",
  streak: "Días seguidos",
  tomorrow: "Mañana habrá otro reto.",
  next: "Siguiente reto",
  toMissed: "Practicar tus jugadas no vistas",
  best: "Las mejores jugadas",
  none: "Aún no hay nada que practicar. Repasa una de tus partidas y las jugadas que no viste te esperarán aquí.",
  allSolved:
    "Has resuelto {count, plural, one {la jugada que no viste} other {las # jugadas que no viste}}. Repasa otra partida para tener más.",
  "refusal.no_puzzle": "La lista de este sitio tiene muy pocas palabras para crear un reto.",
} satisfies Translation<typeof english>;
