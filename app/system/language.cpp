#include "app/system/language.h"

#include "core/request/parse.h"
#include "core/text/text.h"

#include <QLocale>

namespace gemmscope {

Language::Language() {
    std::ignore = m_chinese.load(":/translations/gemmscope_zh_CN.qm");
    if (QLocale::system().uiLanguages().value(0).startsWith("zh"))
        set("zh_CN");
}

void Language::set(const QString& code) {
    const QStringList codes{"en", "zh_CN"};
    m_code = codes[parseChoice("--lang", code, codes)];
    QCoreApplication::removeTranslator(&m_chinese);
    if (m_code != "en")
        QCoreApplication::installTranslator(&m_chinese);
}

} // namespace gemmscope
