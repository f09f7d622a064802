import type { Translation } from "../i18n/catalogue";
import type english from "./messages.en";

export default {
  wordList: "Lista de palabras",
  rack: "Fichas",
  "move.swap": "Cambiar {tiles}",
  "move.skip": "Pasar el turno",
  "move.spoken": "{word} en {square} por {score, plural, one {# punto} other {# puntos}}",
  "move.points": "{score, plural, one {# punto} other {# puntos}}",
  "move.rare": "rara",
  "move.rareWords": "rara: {words}",
  "move.invalid": "no válida",
  "column.move": "Jugada",
  "column.score": "Puntos",
  "column.leave": "Guarda",
  "column.value": "Valor",
  "column.win": "Gana",
  figures: "Qué significan las cifras",
  "figures.leave":
    "Las fichas que quedan en el atril. Si son buenas, el turno siguiente es más fácil.",
  "figures.value":
    "Los puntos de la jugada y lo que trae después. Compáralo solo dentro de una misma lista.",
  "figures.win": "La probabilidad de ganar la partida tras esta jugada.",
  "figures.rare": "La palabra principal, o una de las que cruza, es de poco uso.",
  "figures.squareName": "8H, H8",
  "figures.square":
    "Dónde empieza la palabra. Con el número delante va en horizontal, y con la letra delante, en vertical.",
  "try.check": "Comprobar",
  "try.checking": "Comprobando…",
  "try.start": "Toca una casilla y luego tus fichas, o arrástralas, o escribe.",
  toAnalysis: "Tablero de análisis",
  copyLink: "Copiar enlace",
  "refusal.rack_unknown":
    "El registro no tiene las fichas de este turno, así que no se puede repetir.",
  "busy.games":
    "El ordenador está pensando en {games, plural, one {# partida} other {# partidas}}.",
  "busy.others":
    "El motor tiene {others, plural, one {# análisis} other {# análisis}} más que hacer.",
  withheld:
    "Aún puedes impugnar {words} en tu partida, así que ninguna lista {count, plural, one {la muestra, valga} other {las muestra, valgan}} o no.",
} satisfies Translation<typeof english>;
