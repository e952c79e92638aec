// Plain, sensible Snake Oil, so that the crowd's games are as long as people's.

const SHOPPING_LIST = ["blue-4", "red-4", "purple-1", "blue-2", "red-2", "blue-1", "orange-1"];
const PURCHASES = SHOPPING_LIST.map((tile) => `buy:${tile}`);

/**
 * Draw until one more tile is likely to bust, and shop from a list.
 * @param {{seats: {white: number, limit: number}[]}} view
 * @param {{seat: number, kind: string, actions: string[]}} prompt
 */
export function choose(view, { seat, kind, actions }) {
  const { white, limit } = view.seats[seat];
  const bold = kind === "brew" && white + 2 <= limit;
  const wishes = bold ? ["draw"] : ["stop", ...PURCHASES];
  return wishes.find((action) => actions.includes(action)) ?? actions[0];
}
