// The larger dialogs. They are a bundle of their own, as no first screen has them.

import { earlierDialog } from "./earlier.js";
import { helpDialog } from "./help.js";
import { newCaveDialog } from "./new-cave.js";
import { copyDialog, sentencesDialog, shareDialog } from "./share.js";

export const dialogViews = {
  earlier: earlierDialog,
  help: helpDialog,
  "new-cave": newCaveDialog,
  share: shareDialog,
  copy: copyDialog,
  sentences: sentencesDialog,
};
