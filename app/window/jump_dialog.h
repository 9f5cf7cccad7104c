#pragma once

class QMenuBar;
class QWidget;

namespace pclens {

class Controller;

/// Lets the user type a few letters to reach any function, metric or command of `menus`.
void askWhereToJump(Controller& controller, const QMenuBar& menus, QWidget* window);

} // namespace pclens
