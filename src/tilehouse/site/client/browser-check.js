// Tells a browser that is too old for the app why. So this file is written as browsers were in 2010.

(function () {
  var isRecent = false;
  try {
    // Chrome has had the first since 88. Safari has had the second since 15.4, and Firefox since 98.
    isRecent = CSS.supports("aspect-ratio", "1") && "showModal" in document.createElement("dialog");
  } catch (_missing) {}
  // The last thing that Chrome needs came in 90, and cannot be seen without using it.
  if (isRecent) isRecent = listensForSignals();
  if (isRecent) return;
  document.body.innerHTML =
    '<main class="page-state">' +
    "<h1>This browser is too old for Tilehouse</h1>" +
    "<p>Update it, or use another. Tilehouse needs at least Chrome 90, Firefox 102, " +
    "or Safari or iOS 15.4.</p>" +
    '<h2 lang="es">Este navegador es demasiado antiguo para Tilehouse</h2>' +
    '<p lang="es">Actualízalo o usa otro. Tilehouse necesita al menos Chrome 90, Firefox 102, ' +
    "o Safari o iOS 15.4.</p></main>";

  function listensForSignals() {
    var wasRead = false;
    var options = Object.defineProperty({}, "signal", {
      get: function () {
        wasRead = true;
      },
    });
    document.createElement("i").addEventListener("click", null, options);
    return wasRead;
  }
})();
