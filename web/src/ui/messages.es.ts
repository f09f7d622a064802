import type { Translation } from "../i18n/catalogue";
import type english from "./messages.en";

export default {
  close: "Cerrar",
  cancel: "Cancelar",
  loading: "Cargando…",
  retry: "Reintentar",
  home: "Ir al inicio",
  "error.title": "Algo ha fallado",
  "error.load": "No se pudo cargar esta página. Comprueba tu conexión.",
  "tile.blank": "comodín",
  "tile.blankAs": "comodín como {letter}",
  "tile.apostrophe": "apóstrofo",
  copied: "Copiado",
  "copy.failed": "No se pudo copiar. Selecciona el texto y cópialo a mano.",
} satisfies Translation<typeof english>;
