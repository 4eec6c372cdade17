// The tests that CI runs, in one browser: all but the slow audit. Each file can also be run by itself.

import "./clock_model.test.js";
import "./rating_model.test.js";
import "./flows.test.js";
import "./gestures.test.js";
import "./sealed.test.js";
import "./records.test.js";
import "./storage.test.js";
import "./clocks.test.js";
import "./ratings.test.js";
import "./analysis.test.js";
import "./usability.test.js";
import "./variants.test.js";
import "./links.test.js";
import "./study.test.js";
import "./walk.test.js";
