#!/usr/bin/env node
import '../bootstrap/require-node.js';

import('../tooling/run-dev.js');
