// The form of an app's settings shows what is stored, except where the user has changed it.

import { KEEP } from "./events.js";

const FIELDS = ["name", "category", "own"];

let filled;

// A field also says that it has changed when it is filled.
export const noteChange = (changes, field, value) =>
  field in changes || (filled && value !== filled[field]) ? { ...changes, [field]: value } : KEEP;

// Returns the chosen app, the changes that are still unsaved, and each field's value.
export function fillSettings(apps, chosen, changes) {
  const now = apps?.find((app) => app.listings.includes(chosen)) ?? apps?.[0];
  if (!now) return [];
  const same = now.listings.includes(filled?.app);
  const saved = (field) => now[field] !== filled[field] && String(now[field]) === String(changes[field]).trim();
  const unsaved = FIELDS.filter((field) => same && field in changes && !saved(field));
  filled = now;
  return [
    now.app,
    Object.fromEntries(unsaved.map((field) => [field, changes[field]])),
    ...FIELDS.map((field) => (same && field in changes ? KEEP : now[field])),
  ];
}
