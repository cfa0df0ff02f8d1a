#include "app/system/device_watch.h"

#include <QFile>
#include <QTimer>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace gemmscope {

// O_PATH holds the node without opening the device, which for a card would make this its master.
DeviceWatch::DeviceWatch(const QString& device)
    : m_node(open(QFile::encodeName(device).constData(), O_PATH | O_CLOEXEC)) {}

DeviceWatch::~DeviceWatch() {
    if (m_node >= 0)
        close(m_node);
}

bool DeviceWatch::isRemoved() const {
    struct stat status{};
    return fstat(m_node, &status) == 0 && status.st_nlink == 0;
}

void DeviceWatch::onceRemoved(QObject& context, std::function<void()> react) const {
    auto* pace = new QTimer(&context);
    pace->callOnTimeout(&context, [this, pace, react = std::move(react)] {
        if (isRemoved()) {
            pace->stop();
            react();
        }
    });
    pace->start(1000);
}

} // namespace gemmscope
