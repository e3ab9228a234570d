/** Loads the page's code, and loads the page again if the service fails halfway through that. */

const main = await import("./main.js").catch(() => null);
if (main) main.run();
else {
  setInterval(async () => {
    const answer = await fetch(import.meta.url, { cache: "no-store" }).catch(() => null);
    if (answer?.ok) location.reload();
  }, 3000);
}

export {};
