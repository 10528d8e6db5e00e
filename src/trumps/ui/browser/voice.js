// Reading aloud. Safari drops all speech until the page has spoken during a tap, and Chrome until
// there has been one. So the first tap says what was dropped, or else says nothing, aloud.

export class Voice {
  /**
   * @param {() => boolean} isWanted
   * @param {AbortSignal} signal Silences it for good.
   */
  constructor(isWanted, signal) {
    this.isWanted = () => Boolean(globalThis.speechSynthesis) && isWanted();
    this.unheard = "";
    this.isUnlocked = false;
    for (const press of ["click", "keyup"]) {
      addEventListener(press, (event) => event.isTrusted && this.unlock(), {
        capture: true,
        signal,
      });
    }
    signal.addEventListener("abort", () => globalThis.speechSynthesis?.cancel());
  }

  /** @param {string} text Interrupts whatever is being said. */
  say(text) {
    if (text && this.isWanted()) this.utter(text);
  }

  unlock() {
    if (this.isUnlocked || !this.isWanted()) return;
    this.isUnlocked = true;
    this.utter(this.unheard);
  }

  /** @param {string} text */
  utter(text) {
    const words = new SpeechSynthesisUtterance(text);
    words.lang = document.documentElement.lang;
    words.onstart = () => {
      this.isUnlocked = true;
    };
    this.unheard = text;
    speechSynthesis.cancel();
    speechSynthesis.speak(words);
  }
}
