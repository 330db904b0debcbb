/** Says why the page cannot start. It is a classic script, since a browser loads no module from a `file:` address. */

function explain(reason: string): void {
  const splash = document.getElementById('splash');
  if (splash) splash.textContent = reason;
}

if (location.protocol === 'file:') {
  explain(
    'This page needs a web host, and cannot run from a file. Put its folder on any web server, or run ./grundy --playground.',
  );
} else {
  // The page removes the splash as it starts, which is before this event.
  addEventListener('load', () => explain('The page could not start. Reload it, or try a newer browser.'));
}
