#include "widgets/common/offer_bar.h"

#include "widgets/common/words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace pclens {

OfferBar::OfferBar(const char* name) : text_(plainLabel())
{
    setObjectName(name);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::ToolTipBase);
    text_->setForegroundRole(QPalette::ToolTipText);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 4, 4);
    row->addWidget(text_, 1);
}

void OfferBar::setText(const QString& text)
{
    text_->setText(text);
}

void OfferBar::addButton(const char* name, const QString& text, const std::function<void()>& act)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(true);
    connect(button, &QPushButton::clicked, this, act);
    layout()->addWidget(button);
}

} // namespace pclens
