#pragma once

#include <QJsonDocument>
#include <QStringList>

namespace gemmscope {

// To standard output. Throws a WriteFailure.
void print(const QString& line);
void printBytes(const QByteArray& bytes);
void printJson(const QJsonDocument& document);

// To standard error. A note starts with the program's name.
void printError(const QString& line);
void printNote(const QString& line);

// Pads each cell to its column's width; a negative width aligns it to the right.
QString tableRow(const QStringList& cells, const QList<int>& widths);

// On standard error, and only if that is a terminal.
void showProgress(double done, const QString& what);
void clearProgress();

} // namespace gemmscope
