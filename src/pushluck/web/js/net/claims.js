import { takeSeat } from "./api.js";
import { newToken, seatToken } from "./memory.js";

const claimInAddress = () => new URLSearchParams(location.hash.slice(1)).get("claim");

// A link pasted over its own table's address changes only the fragment, which loads nothing.
addEventListener("hashchange", () => claimInAddress() && location.reload());

/**
 * Take over the seat that this page's address hands over, if it does.
 * @param {string} code
 */
export async function redeemClaim(code) {
  const claim = claimInAddress();
  if (!claim) return;
  const token = seatToken(code).get() ?? newToken();
  // Kept before it is sent: if the answer is lost, a reload still finds the seat.
  seatToken(code).set(token);
  await takeSeat(code, { claim, token });
  history.replaceState(null, "", location.pathname);
}
