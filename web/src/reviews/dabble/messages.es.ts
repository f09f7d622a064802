import type { Translation } from "../../i18n/catalogue";
import type english from "./messages.en";

export default {
  title: "Revisión de Dabble",
  player: "Fichas de",
  back: "Volver a la partida",
  working: "El motor está repasando las rondas…",
  empty: "La partida terminó antes de puntuar una ronda, así que no hay nada que revisar.",
  summary: "La partida de {name}",
  "stat.found": "Atriles posibles resueltos",
  "stat.luck": "Atriles con cinco palabras comunes",
  "stat.of": "{part} de {whole}",
  best: "Mejor palabra, de {value} puntos:",
  costliest: "Rondas más caras:",
  learn: "Palabras para aprender:",
  rounds: "Rondas",
  round: "Ronda {round}",
  "round.label": "Ronda {round}: {finding}",
  "finding.complete": "Cinco palabras",
  "finding.missed_everyday": "Había cinco palabras",
  "finding.missed_rare": "Hacía falta una palabra rara",
  "finding.impossible": "No había cinco palabras",
  "finding.absent": "No jugó",
  "why.complete": "{name} usó las veinte fichas.",
  "why.missed_everyday":
    "{name} {made, plural, =0 {no formó ninguna palabra} one {formó una palabra} other {formó # palabras}}, y con palabras comunes habría completado el atril.",
  "why.missed_rare":
    "{name} {made, plural, =0 {no formó ninguna palabra} one {formó una palabra} other {formó # palabras}}. Se podían formar cinco, con palabras tan raras como {words}.",
  "why.impossible": "Nadie habría podido formar cinco palabras con estas fichas.",
  "why.absent": "{name} no jugó esta ronda.",
  "why.missed": "Las filas propuestas habrían dado {points} puntos más.",
  "why.conceded": "Las filas propuestas habrían dejado a los demás {points} puntos menos.",
  "why.both":
    "Las filas propuestas habrían dado {missed} puntos más, y a los demás {conceded} menos.",
  "why.dearer":
    "{word}, de {value} puntos, habría sido la palabra más valiosa, junto a otras cuatro.",
  "why.returned":
    "{count, plural, =0 {{name} se quedó con todas las fichas.} other {{name} devolvió {tiles}.}}",
  "why.advised": "El ordenador devolvería {tiles}.",
  way: "Una forma con estas fichas",
  "retry.button": "Repetir este atril",
  "retry.title": "Otra vez la ronda {round}",
  "retry.goal": "Sin reloj, y no se guarda nada.",
  "retry.solved": "¡Cinco palabras! Las has encontrado.",
  "retry.back": "Volver a la revisión",
  "refusal.dabble_no_review": "En esta mesa no se ha jugado a Dabble.",
  "way.text": "Con las fichas de {name} salían estas cinco palabras.",
  "way.impossible":
    "Con las fichas de {name} no salían cinco palabras. Estas son las que menos dejan.",
  "way.kept": "Hecha",
} satisfies Translation<typeof english>;
