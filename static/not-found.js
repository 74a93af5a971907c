// The script of 404.html. Some apps rewrite the # of a link as %23, which makes the fragment part of the path.

const escapedHash = /%(?:25)?23/.exec(location.pathname);
if (escapedHash) {
  // The new path has no %23, so this cannot loop. The origin is explicit, or a path such as //host would leave it.
  const path = location.pathname.slice(0, escapedHash.index);
  const fragment = location.pathname.slice(escapedHash.index + escapedHash[0].length);
  location.replace(`${location.origin}${path}${location.search}#${fragment}${location.hash.replace("#", "&")}`);
}
