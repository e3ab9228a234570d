/** The game's two sources, each as the options that follow it. */

import { inLanguage } from "../../language.js";

const T = inLanguage({
  en: {
    german: "As the German description has it",
    english: "As the English rulebook has it",
  },
  de: {
    german: "Deutsche Beschreibung",
    english: "Englisches Regelheft",
  },
});

export const readings = [
  { name: T.german, options: { wall_order: "lowest", powers: "face_up" } },
  { name: T.english, options: { wall_order: "lowest_positive", powers: "revealed" } },
];
