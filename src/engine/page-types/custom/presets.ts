import type { TypeDeclaration } from "./declaration.ts";
import discussionThread from "./presets/discussion-thread.json" with { type: "json" };
import realEstateListing from "./presets/real-estate-listing.json" with { type: "json" };
import reviews from "./presets/reviews.json" with { type: "json" };
import vehicleListing from "./presets/vehicle-listing.json" with { type: "json" };

/** Definitions to use or to start from. No code knows more of them than of a user's own. */
export const PRESETS = {
  REAL_ESTATE_LISTING: realEstateListing as TypeDeclaration,
  VEHICLE_LISTING: vehicleListing as TypeDeclaration,
  REVIEWS: reviews as TypeDeclaration,
  DISCUSSION_THREAD: discussionThread as TypeDeclaration,
};

export type Preset = keyof typeof PRESETS;

export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];
