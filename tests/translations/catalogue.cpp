#include "tests/translations/catalogue.h"

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <stdexcept>

namespace pclens::test {
namespace {

void readTranslation(QXmlStreamReader& xml, Entry& entry)
{
    entry.isFinished = !xml.attributes().hasAttribute("type");
    if (!entry.isPlural) {
        entry.forms << xml.readElementText();
        return;
    }
    while (xml.readNextStartElement())
        entry.forms << xml.readElementText();
}

/// Placeholders, tags and the patterns of file dialogs, in any order.
QStringList fixedParts(const QString& text)
{
    static const QRegularExpression part(R"(%[Lt]?[1-9n]|</?[a-z]+[^>]*>|\*\.[a-z.]+)");
    QStringList parts;
    for (const QRegularExpressionMatch& match : part.globalMatch(text))
        parts << match.captured();
    parts.sort();
    return parts;
}

bool hasMnemonic(QString text)
{
    static const QRegularExpression literalAmpersand("&&|&[a-z]+;");
    return text.remove(literalAmpersand).contains('&');
}

} // namespace

std::vector<Entry> readCatalogue(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("cannot read " + path.toStdString());
    QXmlStreamReader xml(&file);
    std::vector<Entry> entries;
    QString context;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name")
            context = xml.readElementText();
        else if (xml.name() == u"message")
            entries.push_back({.context = context, .isPlural = xml.attributes().hasAttribute("numerus")});
        else if (entries.empty())
            continue;
        else if (xml.name() == u"source")
            entries.back().source = xml.readElementText();
        else if (xml.name() == u"comment")
            entries.back().comment = xml.readElementText();
        else if (xml.name() == u"translation")
            readTranslation(xml, entries.back());
    }
    if (xml.hasError())
        throw std::runtime_error((path + ": " + xml.errorString()).toStdString());
    return entries;
}

QString faultOf(const Entry& entry, qsizetype pluralForms)
{
    if (!entry.isFinished || entry.forms.contains(QString()))
        return "unfinished";
    if (entry.forms.size() != (entry.isPlural ? pluralForms : 1))
        return "wrong number of forms";
    for (QString form : entry.forms) {
        // A diagnostic that sessions store cannot mark its numbers, but its translation can.
        if (entry.context == "core" && !entry.source.contains("%L"))
            form.replace("%L", "%");
        if (fixedParts(form) != fixedParts(entry.source))
            return "other placeholders or markup";
        if (hasMnemonic(form) != hasMnemonic(entry.source))
            return "a mnemonic was added or lost";
    }
    return {};
}

} // namespace pclens::test
