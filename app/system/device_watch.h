#pragma once

#include <QObject>

#include <functional>

namespace gemmscope {

// Notices that a device's node has been removed, even if another has taken its name since.
class DeviceWatch {
public:
    // Needs no application yet. A device that does not exist is never removed.
    explicit DeviceWatch(const QString& device);
    ~DeviceWatch();
    DeviceWatch(const DeviceWatch&) = delete;
    DeviceWatch& operator=(const DeviceWatch&) = delete;

    bool isRemoved() const;
    // Looks once a second, from the event loop, for as long as `context` exists.
    void onceRemoved(QObject& context, std::function<void()> react) const;

private:
    int m_node;
};

} // namespace gemmscope
