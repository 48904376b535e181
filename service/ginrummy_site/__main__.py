"""`make site` runs this."""

import sys

from ginrummy_site.build import site_files, write_site
from ginrummy_site.packages import NUMPY, ROOT, gather

FOLDER = ROOT / "site"

packages = gather()
if not packages.advisor:
    print(
        f"Warning: {NUMPY} could not be downloaded. The site will rule and keep score, but give no advice.",
        file=sys.stderr,
    )
files = site_files(packages)
write_site(files, FOLDER)
print(f"Wrote {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB, to {FOLDER}.")
