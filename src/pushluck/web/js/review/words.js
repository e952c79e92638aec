/** @import { Grade, Review, Study } from "./types.js" */

const UNITS = {
  points: { scale: 1, sign: "", noun: " points", notable: 2 },
  "win-chance": { scale: 100, sign: "%", noun: " win chance", notable: 0.05 },
};

/**
 * "2.4" or "3.1%". What is too small to show is not passed off as nothing.
 * @param {Review} review
 * @param {number} value
 */
function size({ unit }, value) {
  const { scale, sign } = UNITS[unit];
  const scaled = Math.abs(value * scale);
  return `${scaled > 1e-6 && scaled < 0.05 ? "under 0.1" : scaled.toFixed(1)}${sign}`;
}

/**
 * "about 2.4 points" or "3.1% win chance".
 * @param {Review} review
 * @param {number} value
 */
export function measure(review, value) {
  const figure = size(review, value);
  const hedge = review.exact || figure.startsWith("under") ? "" : "about ";
  return hedge + figure + UNITS[review.unit].noun;
}

/**
 * "+2.4" or "−3.1%".
 * @param {Review} review
 * @param {number} value
 */
export function signed({ unit }, value) {
  const { scale, sign } = UNITS[unit];
  const figure = Math.abs(value * scale).toFixed(1);
  return `${Number(figure) ? (value < 0 ? "−" : "+") : ""}${figure}${sign}`;
}

/**
 * The least luck, or cost, that is worth remarking on.
 * @param {Review} review
 */
export const notable = ({ unit }) => UNITS[unit].notable;

/**
 * "You" and "Your", or "Bo" and "Bo’s".
 * @param {Study} study
 * @param {number} seat
 */
export function naming({ review, you }, seat) {
  const { name } = review.players[seat];
  return seat === you ? { who: "You", whose: "Your" } : { who: name, whose: `${name}’s` };
}

/**
 * Unlucky, or badly played? The answer in brief, and the figures behind it. A player's luck is
 * that of their own draws and rolls, so it is weighed against their rivals'.
 * @param {Study} study
 * @param {number} seat
 */
export function diagnosis(study, seat) {
  const { review } = study;
  const grade = review.players[seat];
  const rivals = review.players.filter((other) => other !== grade);
  const theirs = rivals.reduce((sum, { luck }) => sum + luck / rivals.length, 0);
  const cost = grade.cost ? measure(review, grade.cost) : "nothing";
  const choices = `${naming(study, seat).whose} choices cost ${cost}.`;
  const others = rivals.length > 1 ? "the rivals’ average of" : `${rivals[0]?.name}’s`;
  const against = rivals.length ? `, against ${others} ${signed(review, theirs)}` : "";
  return {
    headline: headline(grade, grade.luck - theirs, notable(review)),
    figures: `${choices} Luck was ${signed(review, grade.luck)}${against}.`,
  };
}

/**
 * @param {Grade} grade
 * @param {number} luck
 * @param {number} least
 */
function headline({ cost, mistakes, decisions }, luck, least) {
  const erred = mistakes > 0 && cost >= least;
  if (!decisions) return "Nothing to judge but luck";
  if (luck >= least) return erred ? "Lucky, with costly choices" : "Well played, and lucky too";
  if (luck > -least) return erred ? "Even luck, costly choices" : "Well played, with even luck";
  if (!erred) return "Well played, but unlucky";
  if (-luck > 2 * cost) return "More bad luck than bad play";
  return cost > 2 * -luck ? "More bad play than bad luck" : "Some bad luck, some bad play";
}
