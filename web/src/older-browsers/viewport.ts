// Stands in for the unit `dvh`, which the build turns into this variable.

function measure(): void {
  document.documentElement.style.setProperty("--dvh", `${innerHeight / 100}px`);
}

measure();
addEventListener("resize", measure);

export {};
