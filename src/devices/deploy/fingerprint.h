#pragma once

#include <QByteArray>

#include <array>

namespace slipway {

/// XXH64 with a seed of zero. SHA-256 would take longer than sending the file over a fast link.
class Fingerprint
{
public:
    Fingerprint();

    void add(QByteArrayView piece);

    quint64 result() const;

private:
    void addStripes(QByteArrayView stripes);

    std::array<quint64, 4> m_lanes;
    quint64 m_size = 0;
    QByteArray m_rest; ///< Less than a stripe.
};

} // namespace slipway
