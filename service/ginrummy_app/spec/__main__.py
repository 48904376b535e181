"""`python -m ginrummy_app.spec` prints the OpenAPI document."""

import sys

from ginrummy_app.spec import as_yaml

sys.stdout.buffer.write(as_yaml().encode())
