// The one script that the built page names. It is ES5 and is not compiled, so any browser runs it.
(function () {
  var given = document.getElementById("gate");

  if (isBelowFloor()) {
    document.getElementById("too-old").removeAttribute("hidden");
    return;
  }
  document.body.removeChild(document.getElementById("too-old"));
  if (given.dataset.needs.split(" ").every(exists)) start();
  else load(given.dataset.polyfills, start);

  /** By what came with each browser's floor, since a TV's user agent may say anything. */
  function isBelowFloor() {
    var chromium87 = exists("CSS.supports") && CSS.supports("inset", "0");
    var safari15 = exists("BigInt64Array");
    var firefox115 = exists("Array.prototype.toSorted");
    return !chromium87 || !safari15 || (CSS.supports("-moz-orient", "inline") && !firefox115);
  }

  function exists(path) {
    return path.split(".").reduce(function (owner, name) {
      return owner && owner[name];
    }, window);
  }

  function start() {
    load(given.dataset.app, null);
  }

  function load(address, then) {
    var script = document.createElement("script");
    script.type = "module";
    script.src = address;
    script.addEventListener("load", then);
    script.addEventListener("error", function () {
      reloadWhenServed(address);
    });
    document.head.appendChild(script);
  }

  /** A failed module stays failed until a reload, and one with the server down ends on an error page. */
  function reloadWhenServed(address) {
    var again = reloadWhenServed.bind(null, address);
    setTimeout(function () {
      fetch(address, { method: "HEAD", cache: "no-store" }).then(function (reply) {
        if (reply.status < 500) location.reload();
        else again();
      }, again);
    }, 2000);
  }
})();
