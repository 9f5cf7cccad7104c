#include "app/window/examples.h"

#include <QCoreApplication>

namespace pclens {
namespace {

struct Examples {
    Q_DECLARE_TR_FUNCTIONS(Examples)
};

} // namespace

QList<Example> examples()
{
    return {
        {"stacks", Examples::tr("Stacks and Source"), Examples::tr("Follow the time from a flame graph to a line")},
        {"ratios", Examples::tr("Cache and Branch Ratios"),
         Examples::tr("See why a function is slow, from simulated counts")},
        {"topdown", Examples::tr("Top-down"), Examples::tr("See what limits each function, from simulated counts")},
        {"comparison", Examples::tr("Before and After"), Examples::tr("Tell a real speed-up from noise")},
    };
}

QString exampleTitle(const QString& path)
{
    for (const Example& example : examples()) {
        if (example.path() == path)
            return example.title;
    }
    return {};
}

} // namespace pclens
