// Reading aloud. Safari drops all speech until the page has spoken during a tap, and Chrome until
// there has been one. So the first tap says what was dropped, or else says nothing, aloud.

import { locale } from "./messages.js";

/** Some phones keep their usual voice, whatever the language, unless they are handed another. */
function bestVoice() {
  const language = document.documentElement.lang.split("-")[0];
  const tagOf = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.replace("_", "-");
  const wanted = [...navigator.languages, locale].filter((tag) => tag?.includes("-"));
  /** @param {SpeechSynthesisVoice} voice */
  const rank = (voice) => {
    const place = wanted.indexOf(tagOf(voice));
    return (place < 0 ? wanted.length : place) * 2 + Number(!voice.default);
  };
  const able = speechSynthesis
    .getVoices()
    .filter((voice) => tagOf(voice).split("-")[0] === language);
  return able.sort((one, other) => rank(one) - rank(other)).at(0);
}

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
    const voice = bestVoice();
    words.lang = voice?.lang ?? locale ?? "";
    if (voice) words.voice = voice;
    words.onstart = () => {
      this.isUnlocked = true;
    };
    this.unheard = text;
    speechSynthesis.cancel();
    speechSynthesis.speak(words);
  }
}
