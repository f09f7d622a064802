import type { Translation } from "../i18n/catalogue";
import type english from "./messages.en";

export default {
  title: "Chat",
  unread: "Chat: {count} sin leer",
  lines: "Mensajes",
  message: "Tu mensaje",
  unsent: "Tu mensaje no se ha enviado. {reason}",
  send: "Enviar",
  said: "{name}: {text}",
  none: "Nadie ha dicho nada aún. ¡Saluda!",
  allMuted: "Los mensajes de aquí están silenciados.",
  aside: "Hasta que acabe la partida, solo los espectadores ven tus mensajes.",
  spectator: "Espectador",
  mute: "Silenciar a {name}",
  everyone: "todos",
  "refusal.bad_chat":
    "{cause, select, unseen {Un mensaje necesita algún carácter visible.} marks {Un mensaje no puede llevar tantos acentos en una letra.} other {Un mensaje tiene de 1 a {most} caracteres.}}",
  "refusal.chat_filtered": "El filtro familiar no permite una de esas palabras.",
} satisfies Translation<typeof english>;
