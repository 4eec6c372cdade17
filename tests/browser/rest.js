// Every test, in one browser. Each file can also be run by itself.

import "./sealed.test.js";
import "./records.test.js";
import "./clocks.test.js";
import "./analysis.test.js";
import "./ease.test.js";
import "./access.test.js";
import "./variants.test.js";
