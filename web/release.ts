// The release that this tab runs. Every file but index.html is named by its contents, and the page's script names all
// the others, so that script's name stands for the release.

export const SITE_URL = new URL(".", location.href).href;
export const RELEASE = import.meta.url.slice(SITE_URL.length);

// The server's index.html, unless that now belongs to another release. Rejects when the server does not answer.
export async function fetchOwnIndex(): Promise<Response | undefined> {
  const response = await fetch(SITE_URL + "index.html", { cache: "no-cache" });
  if (!response.ok) throw new RangeError(`the server answered ${response.status.toString()}`);
  const html = await response.text();
  return html.includes(RELEASE) ? new Response(html, { headers: response.headers }) : undefined;
}
