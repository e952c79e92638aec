/** Reload if the server now serves another version of the app than the one that is running. */
export async function reloadIfUpgraded() {
  const running = document.querySelector("script[src]")?.getAttribute("src");
  const response = await fetch(document.baseURI, { cache: "no-cache" }).catch(() => null);
  if (running && response?.ok && !(await response.text()).includes(running)) location.reload();
}
