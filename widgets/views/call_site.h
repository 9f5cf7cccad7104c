#pragma once

#include <string>

namespace pclens {

class Controller;
class TableView;

/// Selects where `caller` calls `callee` most, once that has been found, and asks for its code. Both are filters as in
/// Selection::function.
void goToCallSite(Controller& controller, const std::string& caller, const std::string& callee);

/// Gives a call tree, or a list of callers or callees, a key and a menu entry for that.
void offerCallSites(Controller& controller, TableView& view);

} // namespace pclens
