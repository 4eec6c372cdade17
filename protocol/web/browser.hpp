// Internal: opens an address in the user's browser.
#pragma once

#include <string>

namespace riposte::web {

/// Returns at once, with whether the desktop's opener could be started.
bool open_in_browser(std::string address);

}  // namespace riposte::web
