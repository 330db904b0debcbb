/** The pages of `docs/` that the playground carries: those about the language, and not about the command. */
export const CONTENTS = [
  { page: 'tutorial.md', title: 'Tutorial', holds: 'a first course, with a problem for each chapter' },
  { page: 'recipes.md', title: 'How do I check…', holds: 'a recipe for each kind of homework question' },
  { page: 'language.md', title: 'Language', holds: 'games, positions, questions and commands' },
  { page: 'built-ins.md', title: 'Built-ins', holds: 'every function, with an example' },
  { page: 'library.md', title: 'Library', holds: 'the classic games' },
  { page: 'working.md', title: 'The working', holds: 'what explain shows for each kind of game' },
  { page: 'proofs.md', title: 'Formulas and proofs', holds: 'what can be proved, and what a proof trusts' },
  { page: 'misere.md', title: 'Misère play', holds: 'tame games, the genus and quotients' },
  { page: 'compounds.md', title: 'Compounds', holds: 'other ways to add games' },
  { page: 'pictures.md', title: 'Pictures and files', holds: 'picture, draw, plot, and their formats' },
  { page: 'files.md', title: 'Data files', holds: 'edge lists, CSV, DOT and graph6' },
] as const;

/** The Markdown of those pages and the SVG of their pictures, by their paths from `docs/`. */
export type ManualFiles = Readonly<Record<string, string>>;
