"""Starting makes almost no garbage, so none is looked for until tilenook.browser is ready."""

import gc

gc.disable()
