// The browser's side of widgets.py: requests are numbered, and no answer is shown after a newer one.

import { address } from "./address.js";

export const KEEP = { __type__: "update" }; // to Gradio, an output that stays as it is

const numbers = { draw: 0, quick: 0, slow: 0 };
const received = {}; // by mailbox
const actions = [];
let unanswered = 0; // actions
let asked; // the address of the newest draw

// What is on show: its address, and the mark of the workspace that it came from, unless a newer draw is on its way.
export const shown = { address: "", mark: null };

export function nextDraw() {
  shown.mark = null;
  return [(asked = address()), ++numbers.draw];
}

export function takeAction(place, slow, values, cleared) {
  actions.push([place, ++numbers[slow ? "slow" : "quick"], ...values]);
  return document.getElementById("stopped").hidden ? cleared : []; // what cannot be sent stays in its field
}

export function nextAction() {
  unanswered++;
  return actions.shift();
}

export const endAction = () => unanswered--;
export const waiting = () => unanswered > 0 || shown.mark === null;

export function receive(mailbox, delivery) {
  const [number, updates, mark] = JSON.parse(JSON.stringify(delivery)); // Gradio goes on changing its own
  const [before, made] = received[mailbox] ?? [0, []];
  if (mailbox === "said" ? number <= before : number < numbers.draw) return [];
  if (mailbox !== "said") Object.assign(shown, { address: asked, mark });
  received[mailbox] = [number, updates];
  // The same choices again would reset a list that is being filtered.
  return updates.map((update, at) => (update.__type__ && JSON.stringify(update) === JSON.stringify(made[at]) ? KEEP : update));
}
