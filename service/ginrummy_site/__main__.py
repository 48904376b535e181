"""`make site` runs this."""

from ginrummy_site.build import site_files, write_site
from ginrummy_site.packages import ROOT, gather

folder = ROOT / "site"
files = site_files(gather())
write_site(files, folder)
print(f"Wrote {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB, to {folder}.")
