// Plain, sensible Snake Oil, so that the crowd's games are as long as people's.

const SHOPPING_LIST = ["blue-4", "red-4", "purple-1", "blue-2", "red-2", "blue-1", "orange-1"];
const PURCHASES = SHOPPING_LIST.map((tile) => `buy:${tile}`);

/**
 * Draw until any white tile would bust, choose no white tile freely, and shop from a list.
 * @param {{seats: {white: number, limit: number}[]}} view
 * @param {{seat: number, kind: string, actions: string[]}} prompt
 */
export function choose(view, { seat, kind, actions }) {
  const { white, limit } = view.seats[seat];
  const bold = kind === "brew" && white < limit;
  const wishes = bold ? ["draw"] : ["stop", ...PURCHASES, "buy"];
  const harmless = actions.find((action) => !action.includes("white"));
  return wishes.find((action) => actions.includes(action)) ?? harmless ?? actions[0];
}
