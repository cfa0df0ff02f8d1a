#pragma once

#include <QTranslator>

namespace gemmscope {

// The language of the whole program, which can change while it runs.
class Language {
public:
    // Starts as the locale's.
    Language();

    const QString& code() const { return m_code; } // en or zh_CN
    void set(const QString& code);                 // throws a Refusal
    void toggle() { set(m_code == "en" ? "zh_CN" : "en"); }

private:
    QString m_code = "en";
    QTranslator m_chinese;
};

} // namespace gemmscope
