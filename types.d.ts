export type {
  Action,
  Agent,
  Briefing,
  Observation,
  Outcome,
  Percept,
  Suggestion,
} from "./www/pkg/full.js";
export { Game } from "./www/pkg/full.js";
