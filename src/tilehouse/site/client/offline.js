// This page stands in for the app when none of the app can be loaded, so it shares no code with it.

const RETRY_MS = 3000;

function chosenLanguage() {
  try {
    return JSON.parse(localStorage.getItem("tilehouse.language"));
  } catch {
    return null;
  }
}

const wanted = [chosenLanguage(), ...navigator.languages.map((tag) => tag.split("-")[0])];
const language = wanted.find((code) => code === "en" || code === "es") ?? "en";
document.documentElement.lang = language;
for (const text of document.querySelectorAll("div[lang]")) text.hidden = text.lang !== language;

function retry() {
  fetch("/api/site").then(
    ({ ok }) => ok && location.replace(location.href.replace("/offline.html", "/")),
    () => {},
  );
}
setInterval(retry, RETRY_MS);
addEventListener("online", retry);
