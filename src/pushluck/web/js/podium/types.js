/** @import { Scene } from "../types.js" */

/** @typedef {{label: string, values: number[]}} Line A row of figures, with one for each seat. */

/**
 * How a game tells its story once it is over.
 * @typedef {object} Recap
 * @property {() => SVGSVGElement} figure Stands on a soapbox, under a seat's hat.
 * @property {(scene: Scene) => string} decider What settled it, where the scores do not say.
 * @property {(scene: Scene, order: number[]) => {title: string, el: HTMLElement} | null} finale
 * @property {string} tallyTitle
 * @property {(scene: Scene, events: any[]) => Line[]} tally
 * @property {string} step What the graph counts along the bottom.
 * @property {(scene: Scene, events: any[]) => number[][]} history The scores after each step.
 */

export {};
