export type {
  Action,
  Agent,
  Answer,
  Briefing,
  CaveMap,
  Conclusions,
  Observation,
  Odds,
  Outcome,
  Percept,
  Suggestion,
  Values,
} from "./www/pkg/full.js";
export { Game } from "./www/pkg/full.js";
