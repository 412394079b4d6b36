// Chromium's offer to install the app, kept for the door's Install button. An offer can be used once.
let installOffer = null;

function offerInstall(offer) {
  installOffer = offer;
  learnOfBrowser({ installable: Boolean(offer) });
}

async function install() {
  const offer = installOffer;
  try {
    await offer?.prompt();
  } catch {
    return; // The tap was too long ago. The offer stands.
  }
  if (installOffer === offer) offerInstall(null);
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offerInstall(event);
});
addEventListener("appinstalled", () => offerInstall(null));
onApp("install", install);
