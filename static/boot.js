// Runs before the first paint: it picks the language and theme, sets up the first screen, and checks the browser.
// It is ES5, so that a browser too old for the rest can still be told so.
"use strict";

/**
 * Fills in the loading screen and the error messages.
 * @param {Record<string, string>} texts The loader section of a catalogue.
 */
function showTexts(texts) {
  var elements = document.querySelectorAll("[data-text]");
  for (var index = 0; index < elements.length; index += 1) {
    elements[index].textContent = texts[elements[index].getAttribute("data-text") || ""];
  }
}

(function () {
  var root = document.documentElement;
  /** @type {Element[]} */
  var catalogues = Array.prototype.slice.call(document.querySelectorAll("link[rel=catalogue]"));

  /** @param {string} name */
  function stored(name) {
    try {
      return localStorage.getItem("nimsum:" + name) || "";
    } catch (blocked) {
      return "";
    }
  }

  /**
   * The catalogue that shares most subtags with `tag`. The app chooses by the same rule.
   * @param {string} tag
   */
  function catalogueFor(tag) {
    var wanted = tag.toLowerCase().split(/[-_]/);
    /** @type {Element | undefined} */
    var best;
    var mostShared = 0;
    ["hreflang", "data-also"].forEach(function (attribute) {
      catalogues.forEach(function (link) {
        (link.getAttribute(attribute) || "")
          .toLowerCase()
          .split(" ")
          .forEach(function (name) {
            var subtags = name.split("-");
            var fits =
              name &&
              subtags[0] === wanted[0] &&
              subtags.every(function (subtag) {
                return wanted.indexOf(subtag) >= 0;
              });
            if (fits && subtags.length > mostShared) {
              best = link;
              mostShared = subtags.length;
            }
          });
      });
    });
    return best;
  }

  /** Why this browser cannot run the game, if it cannot. */
  function obstacle() {
    // These came with Chrome 97 and Firefox 104, after everything else that the page needs.
    if (!("findLast" in Array.prototype && "HTMLDialogElement" in window)) return "old-browser";
    try {
      // Safari before 16 refuses even this empty module, under the page's policy.
      new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]));
      return "";
    } catch (refused) {
      return "no-wasm";
    }
  }

  /** Whether this device has no games, progress or settings that would change the app's first screen. */
  function isBlank() {
    try {
      var keys = Object.keys(localStorage).join();
      return !/nimsum:(game:|stage:|practice:|points:|settings:|usual-game|opponent)/.test(keys);
    } catch (blocked) {
      return true;
    }
  }

  /**
   * Shows the move of a pressed stone, and takes no second one, whose link would replace the first.
   * @param {HTMLElement} screen
   * @param {MouseEvent} event
   */
  function notePress(screen, event) {
    var link = /** @type {Element} */ (event.target).closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (screen.classList.contains("pressed")) return event.preventDefault();
    link.classList.add("pressed");
    screen.classList.add("pressed");
  }

  var asked = /\blang=([\w-]+)/i.exec(location.hash + " " + location.search);
  var tags = [asked ? asked[1] : "", stored("language")].concat(navigator.languages || [navigator.language]);
  var catalogue = tags.map(catalogueFor).filter(Boolean)[0] || catalogues[0];
  root.lang = catalogue.getAttribute("hreflang") || "";
  root.setAttribute("data-theme", stored("theme") || "system");

  // A release has these texts in the page. Otherwise they come with the catalogue.
  var texts = catalogue.getAttribute("data-texts");
  if (texts) showTexts(JSON.parse(texts));
  var failure = obstacle();
  if (failure) root.setAttribute("data-failure", failure);

  var screen = /** @type {HTMLElement} */ (document.getElementById("first-screen"));
  var translation = document.querySelector('template[lang="' + root.lang + '"]');
  var hasLink = /\w/.test((location.search + location.hash).replace(asked ? asked[0] : "", ""));
  if (failure || hasLink || !isBlank() || (screen.lang !== root.lang && !translation)) {
    /** @type {Element} */ (screen.parentNode).removeChild(screen);
    return;
  }
  if (translation) screen.innerHTML = translation.innerHTML;
  screen.lang = root.lang;
  // Its links change only the fragment, so the download continues and the app starts at that link.
  screen.querySelectorAll("a").forEach(function (link) {
    if (asked) link.href += "&" + asked[0];
  });
  screen.addEventListener("click", function (event) {
    notePress(screen, event);
  });
  addEventListener("hashchange", function () {
    // Back has undone the press.
    if (/game=|stage=/.test(location.hash)) return;
    document.querySelectorAll("#first-screen.pressed, #first-screen .pressed").forEach(function (element) {
      element.classList.remove("pressed");
    });
  });
})();
