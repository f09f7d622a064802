export default {
  title: "Chat",
  unread: "Chat: {count} new",
  lines: "Messages",
  message: "Your message",
  unsent: "Your message was not sent. {reason}",
  send: "Send",
  said: "{name}: {text}",
  none: "Nothing has been said yet. Say hello!",
  allMuted: "The messages here are muted.",
  aside: "Only spectators see your messages until the game ends.",
  spectator: "Spectator",
  mute: "Mute {name}",
  everyone: "everyone",
  "refusal.bad_chat":
    "{cause, select, unseen {A message needs a character that can be seen.} marks {A message cannot have so many accents on one letter.} other {A message has 1 to {most} characters.}}",
  "refusal.chat_filtered": "The family filter does not allow one of those words.",
} as const;
