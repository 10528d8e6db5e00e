// What the characters say. They are known by their faces, and any other bot is a silly one.

import { msg } from "./messages.js";

const FACES = {
  close: "cry",
  streak: "cool",
  bluff: "sly",
  fooled: "wow",
  out: "cry",
  ouch: "wow",
};

/**
 * A near miss; a run of wins; its own bluff; someone else's; being knocked out; a heavy blow.
 * @typedef {keyof typeof FACES} Mood
 */

/** @type {Record<string, Record<Mood, string>>} */
const LINES = {
  silly: {
    close: msg("Whoops! Nearly."),
    streak: msg("I have no idea what I'm doing!"),
    bluff: msg("Tee hee!"),
    fooled: msg("Wait, what?"),
    out: msg("Where did they all go?"),
    ouch: msg("Bonk!"),
  },
  chick: {
    close: msg("Not fair!"),
    streak: msg("Again! Again!"),
    bluff: msg("Peep peep!"),
    fooled: msg("You fibbed!"),
    out: msg("Nap time…"),
    ouch: msg("Eek!"),
  },
  puppy: {
    close: msg("I could almost taste it!"),
    streak: msg("Who's a good dog? Me!"),
    bluff: msg("Oops. Woof."),
    fooled: msg("But I believed you!"),
    out: msg("Walkies?"),
    ouch: msg("Yelp!"),
  },
  parrot: {
    close: msg("By a feather!"),
    streak: msg("Pretty Polly! Clever Polly!"),
    bluff: msg("All squawk!"),
    fooled: msg("That's my trick!"),
    out: msg("Plucked!"),
    ouch: msg("Squawk!"),
  },
  robot: {
    close: msg("A rounding error."),
    streak: msg("As calculated."),
    bluff: msg("Joke complete."),
    fooled: msg("Does not compute."),
    out: msg("Powering down."),
    ouch: msg("Damage report!"),
  },
  raccoon: {
    close: msg("Rats! By a whisker."),
    streak: msg("Into my sack they go."),
    bluff: msg("Fooled you!"),
    fooled: msg("Sneaky. I like it."),
    out: msg("I've been robbed!"),
    ouch: msg("Caught red-pawed!"),
  },
  elephant: {
    close: msg("I shall remember that."),
    streak: msg("An elephant never forgets."),
    bluff: msg("A little fib, dear."),
    fooled: msg("Well, I never!"),
    out: msg("Beautifully played, dear."),
    ouch: msg("Oh, my trunk!"),
  },
  wizard: {
    close: msg("The stars were slightly off."),
    streak: msg("Just as I foresaw."),
    bluff: msg("A mere illusion."),
    fooled: msg("What magic is this?"),
    out: msg("And now I vanish!"),
    ouch: msg("By my beard!"),
  },
};

/**
 * @param {string} avatar
 * @param {Mood} mood
 */
export function banter(avatar, mood) {
  return { face: FACES[mood], words: (LINES[avatar] ?? LINES.silly)[mood] };
}
