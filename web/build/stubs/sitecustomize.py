"""Spares Python needless work as it starts."""

import gc
import zipimport
from functools import lru_cache

# Starting makes almost no garbage, so none is looked for until tilenook.browser is ready.
gc.disable()

# zipimport inflates and reads each module twice in a row, the first time only for its file's name.
zipimport._get_module_code = lru_cache(maxsize=1)(zipimport._get_module_code)
